package dev.voxwend.internal.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.search.Feature;
import java.lang.reflect.Field;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HeldFeaturesTest {
    @Test
    void declinesEveryFeatureThatIsNotListed() throws IllegalAccessException {
        assertThat(Feature.class.getFields()).hasSizeGreaterThan(12);
        for (Field constant : Feature.class.getFields()) {
            Feature feature = (Feature) constant.get(null);
            boolean searchSetting = feature == Feature.LIMITS || feature == Feature.PARTIAL_ROUTES;
            assertThat(new HeldFeatures("f").objectionTo(Set.of(feature)).isEmpty())
                    .as("%s", feature)
                    .isEqualTo(searchSetting);
            assertThat(new HeldFeatures("f", feature).objectionTo(Set.of(feature)))
                    .isEmpty();
        }
    }
}
