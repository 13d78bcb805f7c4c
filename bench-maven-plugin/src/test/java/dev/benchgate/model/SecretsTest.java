package dev.benchgate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource({
    "-Ddb.password=open sesame, -Ddb.password=***",
    "-DAPI_TOKEN=a=b, -DAPI_TOKEN=***",
    "-Dsecret.value=$1, -Dsecret.value=***",
    "-Djavax.net.ssl.keyStorePassword=x, -Djavax.net.ssl.keyStorePassword=***",
    "-Durl=db://shop:sesame@db.invalid/books, -Durl=db://shop:***@db.invalid/books",
    "-Durl=db://shop:open@sesame@db.invalid/books, -Durl=db://shop:***@db.invalid/books",
    "-Durl=jdbc:h2:mem:shop;PASSWORD=sesame, -Durl=jdbc:h2:mem:shop;PASSWORD=***"
  })
  void aSecretIsMasked(String argument, String shown) {
    assertThat(Secrets.masked(List.of(argument))).containsExactly(shown);
  }

  @Test
  void ordinaryArgumentsStayAsTheyAre() {
    List<String> arguments =
        List.of(
            "-Xmx1g",
            "-XX:MaxInlineLevel=20",
            "-Durl=db://db.invalid:5432/books",
            "--add-opens=java.base/java.lang=ALL-UNNAMED");

    assertThat(Secrets.masked(arguments)).isEqualTo(arguments);
  }
}
