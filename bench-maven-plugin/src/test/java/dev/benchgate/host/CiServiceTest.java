package dev.benchgate.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CiServiceTest {
  @ParameterizedTest
  @CsvSource({
    "GITHUB_ACTIONS, true, GITHUB_ACTIONS",
    "GITLAB_CI, true, GITLAB",
    "JENKINS_URL, https://ci.invalid/, JENKINS",
    "TF_BUILD, True, AZURE_PIPELINES"
  })
  void aServiceIsKnownByItsVariable(String variable, String value, CiService expected) {
    assertThat(CiService.detect(Map.of(variable, value))).hasValue(expected);
  }

  @Test
  void aVariableThatIsEmptyFalseOrUnknownNamesNoService() {
    assertThat(CiService.detect(Map.of("GITHUB_ACTIONS", "", "TF_BUILD", "False", "CI", "true")))
        .isEmpty();
  }
}
