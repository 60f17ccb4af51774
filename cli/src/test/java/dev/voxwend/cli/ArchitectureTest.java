package dev.voxwend.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.voxwend.cli.command.BaseCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. They are here because only this module has all the others on its class path. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.voxwend");

    private static final String[] API = {
        "dev.voxwend.analysis",
        "dev.voxwend.format",
        "dev.voxwend.generate",
        "dev.voxwend.grid",
        "dev.voxwend.move",
        "dev.voxwend.search"
    };
    private static final String[] COMMON = {
        "java..", "org.jspecify..", "com.google.common..", "dev.voxwend.internal.*.."
    };

    private static void mayUse(String[] module, String... others) {
        String[] allowed = ObjectArrays.concat(
                ObjectArrays.concat(module, others, String.class),
                ObjectArrays.concat(API, COMMON, String.class),
                String.class);
        classes()
                .that()
                .resideInAnyPackage(module)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .allowEmptyShould(module[0].contains("minecraft"))
                .check(PRODUCT);
    }

    @Test
    void coreKnowsNoOtherModule() {
        mayUse(ObjectArrays.concat(API, "dev.voxwend.internal"));
    }

    @Test
    void builtInPluginsUseOnlyWhatAnyPluginCan() {
        mayUse(new String[] {"dev.voxwend.solvers.."});
        mayUse(new String[] {"dev.voxwend.formats.."});
        mayUse(
                new String[] {"dev.voxwend.volumes.."},
                "javax.imageio..",
                "java.awt.image..",
                "javax.xml..",
                "org.w3c.dom..",
                "org.xml.sax..",
                "com.twelvemonkeys..",
                "org.snakeyaml.engine..");
        mayUse(new String[] {"dev.voxwend.minecraft.."}, "net.kyori..", "net.jpountz..");
        mayUse(new String[] {"dev.voxwend.viewer"});
        mayUse(new String[] {"dev.voxwend.stress.."});
        mayUse(new String[] {"dev.voxwend.conformance"}, "org.junit..", "org.opentest4j..");
    }

    @Test
    void theCommandLineFindsSolversAndFormatsOnlyAsServices() {
        mayUse(
                new String[] {"dev.voxwend.cli.."},
                "dev.voxwend.minecraft",
                "dev.voxwend.stress",
                "dev.voxwend.viewer",
                "picocli..",
                "org.slf4j..",
                "ch.qos.logback..");
    }

    @Test
    void theCommandLineHasThreeLayers() {
        mayUse(new String[] {"dev.voxwend.cli.support.."}, "org.slf4j..");
        mayUse(
                new String[] {"dev.voxwend.cli.engine.."},
                "dev.voxwend.cli.support..",
                "dev.voxwend.viewer",
                "org.slf4j..");
        mayUse(
                new String[] {"dev.voxwend.cli.command", "dev.voxwend.cli.options"},
                "dev.voxwend.cli.engine..",
                "dev.voxwend.minecraft",
                "dev.voxwend.stress",
                "dev.voxwend.cli.support..",
                "dev.voxwend.viewer",
                "picocli..",
                "org.slf4j..");
    }

    /** A source remembers the files that are opened beside or inside it, and that is what keeps an output off them. */
    @Test
    void aReaderOpensOtherFilesOnlyThroughItsSource() {
        List<String> openers = PRODUCT.stream()
                .filter(type -> type.getPackageName().matches("dev\\.voxwend\\.(formats|volumes)\\b.*"))
                .flatMap(type -> type.getCodeUnitCallsFromSelf().stream())
                .filter(
                        call -> call.getTarget()
                                .getFullName()
                                .matches(
                                        ".*\\.(Source\\.open|FileChannel\\.open|Files\\.(newInput|newB|read|lines)|(FileInputStream|RandomAccessFile|ZipFile)\\.<init>).*"))
                .map(call -> call.getOriginOwner().getSimpleName())
                .toList();
        // The one opens the file of --map, which is guarded by name, and the other the source's own file.
        assertThat(openers).containsOnly("MapFinder", "NpzArchive");
    }

    @Test
    void noCommandUsesAnother() {
        List<JavaClass> commands = PRODUCT.that(resideInAPackage("dev.voxwend.cli.command")).stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().matches("BaseCommand|package-info"))
                .toList();
        assertThat(commands).isNotEmpty().allSatisfy(command -> {
            assertThat(command.isAssignableTo(BaseCommand.class))
                    .as(command.getName())
                    .isTrue();
            assertThat(command.getDirectDependenciesFromSelf())
                    .noneMatch(use -> commands.contains(use.getTargetClass()));
        });
    }

    /** Reads the folders, because the benchmarks are not on this class path. */
    @Test
    void noTwoMainClassesShareAName() throws IOException {
        try (Stream<Path> sources = Files.find(
                Path.of(".."),
                12,
                (file, attributes) ->
                        file.toString().replace('\\', '/').matches("\\.\\./[^/]+/src/main/java/.*/[A-Z]\\w*\\.java"))) {
            assertThat(sources.map(file -> file.getFileName().toString().replace(".java", "")))
                    .contains("Grid", "Main")
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.voxwend.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void librariesNeverPrint() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.voxwend.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(PRODUCT);
    }

    @Test
    void noSignatureOfTheApiShowsGuavaOrAnInternalType() {
        List<JavaClass> shown = PRODUCT.that(resideInAnyPackage(API)).stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .toList();
        assertThat(shown)
                .isNotEmpty()
                .noneMatch(resideInAPackage("com.google..").or(resideInAPackage("..internal")));
    }
}
