package dev.benchgate.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benchgate.git.Git;
import dev.benchgate.model.BenchException;
import dev.benchgate.store.BaselineFolder;
import dev.benchgate.testing.Comparisons;
import dev.benchgate.testing.Repository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselinePolicyTest {
  private static final Map<String, String> ON_CI = Map.of("GITLAB_CI", "true");

  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource({"AUTO, true", "STORED, true", "NONE, false"})
  void onlyNoneNeitherReadsNorStores(BaselinePolicy.Choice choice, boolean usesFolder)
      throws IOException {
    BaselinePolicy policy = policy(choice, null);
    policy.folder().write(Comparisons.baselineOn("main"));

    assertThat(policy.find().isPresent()).isEqualTo(usesFolder);
    assertThat(policy.storesFirstRun()).isEqualTo(usesFolder);
  }

  @ParameterizedTest
  @CsvSource({"AUTO, , false", "AUTO, false, true", "NONE, , true"})
  void aFirstRunIsAllowedOffCiOrWhenTheUserAsksForIt(
      BaselinePolicy.Choice choice, Boolean required, boolean onCi) {
    assertThatCode(
            () -> policy(choice, required).allowFirstRun(onCi ? ON_CI : Map.of(), new Git(temp)))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({"AUTO, , true", "STORED, , true", "AUTO, true, false"})
  void aRequiredBaselineThatIsMissingIsRefusedWithTheCures(
      BaselinePolicy.Choice choice, Boolean required, boolean onCi) {
    BaselinePolicy policy = policy(choice, required);

    assertThatThrownBy(() -> policy.allowFirstRun(onCi ? ON_CI : Map.of(), new Git(temp)))
        .isInstanceOf(BenchException.class)
        .hasMessageContainingAll(
            policy.folder().path().toString(), "bench:save", "-Dbench.requireBaseline=false");
  }

  @Test
  void requiringABaselineContradictsNone() {
    assertThatThrownBy(
            () -> policy(BaselinePolicy.Choice.NONE, true).allowFirstRun(Map.of(), new Git(temp)))
        .isInstanceOf(BenchException.class)
        .hasMessageContainingAll("bench.requireBaseline", "bench.baseline is none");
  }

  @Test
  void aRepositorysFirstCommitIsExemptAndItsSecondIsNot() throws IOException {
    Repository repository = Repository.create(temp.resolve("shop"));
    Runnable firstRun =
        () ->
            policy(BaselinePolicy.Choice.AUTO, null)
                .allowFirstRun(ON_CI, new Git(repository.path()));

    repository.commit("one");
    assertThatCode(firstRun::run).doesNotThrowAnyException();

    repository.commit("two");
    assertThatThrownBy(firstRun::run).isInstanceOf(BenchException.class);
  }

  private BaselinePolicy policy(BaselinePolicy.Choice choice, Boolean required) {
    return new BaselinePolicy(
        choice, new BaselineFolder(temp.resolve("baseline")), Optional.ofNullable(required));
  }
}
