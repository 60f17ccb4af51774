package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.PublicData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real files' values are from each format's usual Python reader and SciPy's Dijkstra. */
class FileSpaceTest {
    private static JsonNode json(Cli cli, String line, Object... more) {
        return cli.env("VOXWEND_REPORT", "json")
                .line(line, more)
                .expect(0)
                .json()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            volumes/aorta-final-levelset.mha | --open ..0 --corners cut | --world --from -221.484,-152.051,22.501 --to -235.547,-99.316,30.002 | 62.085097
            volumes/CT_AVM.nii.gz | --open 100.. --corners cut | --world --from -25.881,9.606,-38.11 --to 61.952,0.234,22.89 | 356.514621
            volumes/mri_head.tif | --open 40.. --corners cut | --spacing file --from 90,110,2 --to 90,110,24 | 154.391905
            volumes/neuron.tif.zip | --open 1.. --corners cut | --from 61,308,33 --to 182,286,11 | 153.729135
            robots/geb079.bt | --open 0 | --from 30,94,16 --to 440,94,17 | 33.141378
            robots/depot.yaml | --open 0 | --world --from 2.025,7.825 --to 28.525,1.325 | 29.192388
            """)
    void findsTheReferenceRoute(String file, String rules, String ends, double cost) {
        JsonNode route = json(new Cli(), "solve --moves 26 " + rules + " " + ends, PublicData.path(file));
        assertThat(route.get("cost").asDouble()).isCloseTo(cost, within(1e-5));
        assertThat(route.get("length").asDouble()).isCloseTo(cost, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({
        "--weights --from=0;0 --to=1;1, 10",
        "--weights --weight-rule=mean --from=0;0 --to=1;1, 6",
        "--weights --weight-rule=mean --from=1;1 --to=0;0, 6",
        "--weights --invert-weights --from=0;0 --to=1;1, 1.1111111111"
    })
    void pricesMovesByTheChosenRule(String options, double cost) {
        JsonNode route = json(new Cli().stdin("1 1\n1 9\n"), "solve --moves 4 " + options.replace(';', ','));
        assertThat(route.get("cost").asDouble()).isCloseTo(cost, within(1e-6));
        assertThat(route.get("length").asDouble()).isEqualTo(2);
    }

    @Test
    void tellsWhatBareSamplesHold() {
        JsonNode info =
                json(new Cli().stdin(new byte[] {0, 0, 0, 7, 0, 0}), "info --raw >u2 --size 1,3,1 --spacing 1,2,3");
        assertThat(info).hasToString("""
                {"case":1,"format":"raw","size":[1,3,1],"min":[0,0,0],"spacing":[1.0,2.0,3.0],"open":2,"queries":0,\
                "values":[{"value":0.0,"count":2},{"value":7.0,"count":1}]}""");
    }

    @ParameterizedTest
    @ValueSource(strings = {"field.nii.gz", "field.nrrd"})
    void arraysKeepTheInputsGeometry(String name, @TempDir Path folder) throws IOException {
        String nrrd = """
                NRRD0004
                type: uint8
                dimension: 3
                sizes: 2 1 2
                space: right-anterior-superior
                space directions: (0,2,0) (-3,0,0) (0,0,4)
                space origin: (10,20,30)
                encoding: text

                0 0 0 0
                """;
        Path field = folder.resolve(name);
        new Cli()
                .stdin(nrrd)
                .line("distances --world --from 10,20,30 -o", field)
                .expect(0);
        assertThat(Files.readAllBytes(field)[0] == 0x1f).as("is gzip").isEqualTo(name.endsWith(".gz"));
        JsonNode route = json(new Cli(), "solve --open 0..2 --world --path --from 10,20.9,31 --to 9,21.1,29", field);
        assertThat(route.get("points")).hasToString("[[10.0,20.0,30.0],[10.0,22.0,30.0]]");
    }

    @Test
    void infoNamesTheSpaceAndVtkTurnsLasIntoRas() {
        Cli scan = new Cli()
                .stdin("NRRD0004\ntype: uchar\ndimension: 3\nsizes: 2 1 1\nencoding: text\nspace: LAS\n"
                        + "space directions: (2,0,0) (0,1,0) (0,0,1)\nspace origin: (10,20,30)\n\n0 0\n");
        assertThat(scan.line("info --report json")
                        .expect(0)
                        .json()
                        .get(0)
                        .get("space")
                        .asText())
                .isEqualTo("LAS");
        assertThat(scan.line("solve --from 0,0,0 --to 1,0,0 --report vtk")
                        .expect(0)
                        .out())
                .contains("SPACE=RAS", "-10 20 30\n-12 20 30\n");
    }
}
