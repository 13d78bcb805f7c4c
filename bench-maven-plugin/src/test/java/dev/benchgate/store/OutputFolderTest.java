package dev.benchgate.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Side;
import dev.benchgate.testing.Locations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
  @TempDir Path temp;

  @Test
  void clearingRemovesTheLastRunsFilesAndNoOthers() throws IOException {
    OutputFolder folder = new OutputFolder(temp);
    MeasurementLog log = new MeasurementLog(folder);
    for (Path own :
        List.of(
            folder.comparison(),
            folder.jmhResult(),
            folder.summary(),
            folder.measurements(),
            log.nextForkLog(Side.BASELINE),
            log.nextForkLog(Side.CANDIDATE))) {
      Locations.write(own, "old");
    }
    List<String> foreign =
        List.of(
            "baseline/baseline.json", "fork-logs/mine.log", "module/comparison.json", "notes.md");
    for (String name : foreign) {
      Locations.write(temp.resolve(name), "mine");
    }

    folder.clear();

    assertThat(ClassPath.filesIn(temp)).isEqualTo(foreign);
  }

  @Test
  void clearingAMissingFolderCreatesNothing() throws IOException {
    new OutputFolder(temp.resolve("missing")).clear();

    assertThat(temp).isEmptyDirectory();
  }
}
