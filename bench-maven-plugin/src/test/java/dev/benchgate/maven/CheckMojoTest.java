package dev.benchgate.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benchgate.baseline.BaselinePolicy;
import dev.benchgate.gate.Gate;
import dev.benchgate.impact.Selection;
import dev.benchgate.model.BenchException;
import dev.benchgate.model.Filter;
import dev.benchgate.model.Schedule;
import dev.benchgate.store.BaselineFolder;
import dev.benchgate.testing.Locations;
import dev.benchgate.workflow.Check;
import dev.benchgate.workflow.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.maven.api.plugin.testing.InjectMojo;
import org.apache.maven.api.plugin.testing.MojoParameter;
import org.apache.maven.api.plugin.testing.MojoTest;
import org.junit.jupiter.api.Test;

@MojoTest
class CheckMojoTest {
  @Test
  @InjectMojo(goal = "check")
  void theDefaultsAreTheDocumentedOnes(CheckMojo mojo) {
    Check check = mojo.check();
    Settings settings = check.settings();

    assertThat(check.threshold()).hasToString("5%");
    assertThat(check.gate()).isEqualTo(new Gate(true, false));
    assertThat(settings.output().path()).endsWithRaw(Path.of("target", "bench"));
    assertThat(settings.filter()).isEqualTo(new Filter(Optional.empty(), Optional.empty()));
    assertThat(settings.minimumBenchmarks()).isZero();
    assertThat(settings.scope()).isEqualTo(Selection.Scope.CHANGED);
    assertThat(settings.schedule()).isEqualTo(Schedule.ADAPTIVE);
    assertThat(settings.timeout()).isEqualTo(Duration.ofMinutes(5));
    assertThat(settings.jvm()).isEmpty();
    assertThat(settings.jvmArgs()).isEmpty();
    assertThat(settings.baseline().choice()).isEqualTo(BaselinePolicy.Choice.AUTO);
    assertThat(settings.baseline().required()).isEmpty();
    assertThat(settings.baseline().folder().path())
        .endsWithRaw(Path.of("target", "bench", "baseline"));
  }

  @Test
  @InjectMojo(goal = "check")
  @MojoParameter(name = "threshold", value = "none")
  void withoutAThresholdNoRegressionFailsTheBuild(CheckMojo mojo) {
    assertThat(mojo.check().gate().failOnRegression()).isFalse();
  }

  @Test
  @InjectMojo(goal = "check")
  @MojoParameter(name = "threshold", value = "2,5 %")
  @MojoParameter(name = "failOnRegression", value = "false")
  @MojoParameter(name = "failOnInconclusive", value = "true")
  @MojoParameter(name = "outputDirectory", value = "reports")
  @MojoParameter(name = "include", value = "Pricing.{1,20}")
  @MojoParameter(name = "exclude", value = "stream")
  @MojoParameter(name = "minimumBenchmarks", value = "12")
  @MojoParameter(name = "select", value = "all")
  @MojoParameter(name = "schedule", value = "annotated")
  @MojoParameter(name = "timeout", value = "30s")
  @MojoParameter(name = "jvm", value = "jdks/21")
  @MojoParameter(name = "jvmArgs", value = "-Xmx1g '-Dshop=Corner Books'")
  @MojoParameter(name = "baseline", value = "stored")
  @MojoParameter(name = "baselineDirectory", value = "kept")
  @MojoParameter(name = "requireBaseline", value = "true")
  void configuredValuesReachTheCheck(CheckMojo mojo) {
    Check check = mojo.check();
    Settings settings = check.settings();
    Path module = mojo.project.getBasedir().toPath();

    assertThat(check.threshold()).hasToString("2.5%");
    assertThat(check.gate()).isEqualTo(new Gate(false, true));
    assertThat(settings.output().path()).isEqualTo(module.resolve("reports"));
    assertThat(settings.filter().include().map(Pattern::pattern)).hasValue("Pricing.{1,20}");
    assertThat(settings.filter().exclude().map(Pattern::pattern)).hasValue("stream");
    assertThat(settings.minimumBenchmarks()).isEqualTo(12);
    assertThat(settings.scope()).isEqualTo(Selection.Scope.ALL);
    assertThat(settings.schedule()).isEqualTo(Schedule.ANNOTATED);
    assertThat(settings.timeout()).isEqualTo(Duration.ofSeconds(30));
    assertThat(settings.jvm()).hasValue(module.resolve("jdks/21"));
    assertThat(settings.jvmArgs()).containsExactly("-Xmx1g", "-Dshop=Corner Books");
    assertThat(settings.baseline())
        .isEqualTo(
            new BaselinePolicy(
                BaselinePolicy.Choice.STORED,
                new BaselineFolder(module.resolve("kept")),
                Optional.of(true)));
  }

  @Test
  @InjectMojo(goal = "check")
  @MojoParameter(name = "failOnRegression", value = "ture")
  void aMistypedFlagIsRefusedAndDoesNotSwitchTheGateOff(CheckMojo mojo) {
    assertThatThrownBy(mojo::check)
        .isInstanceOf(BenchException.class)
        .hasMessageContaining("bench.failOnRegression \"ture\"");
  }

  @Test
  @InjectMojo(goal = "check")
  void everyParameterThatUsersSetHasABenchPropertyOfItsOwnName(CheckMojo mojo) throws IOException {
    String descriptor =
        Files.readString(Locations.of(mojo.getClass()).resolve("META-INF/maven/plugin.xml"));

    assertThat(Pattern.compile("\\$\\{([^}]+)}</(\\w+)>").matcher(descriptor).results())
        .isNotEmpty()
        .allSatisfy(
            property -> assertThat(property.group(1)).isEqualTo("bench." + property.group(2)));
  }
}
