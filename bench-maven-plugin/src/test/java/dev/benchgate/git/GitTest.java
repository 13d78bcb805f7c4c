package dev.benchgate.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.Revision;
import dev.benchgate.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTest {
  @TempDir Path temp;
  private Repository repository;
  private Git git;

  @BeforeEach
  void createRepository() throws IOException {
    repository = Repository.create(temp.resolve("book shop"));
    git = new Git(Files.createDirectory(repository.path().resolve("module")));
  }

  @Test
  void theHeadIsFoundFromAModulesFolder() throws IOException {
    String commit = repository.commit("one");

    assertThat(git.head()).hasValue(new Revision(commit, "main", false));
  }

  @Test
  void anEditMakesTheTreeDirtyAndAnUntrackedFileDoesNot() throws IOException {
    repository.commit("one");

    Files.writeString(repository.path().resolve("notes.txt"), "untracked");
    assertThat(git.head().map(Revision::dirty)).hasValue(false);

    Files.writeString(repository.path().resolve("prices.txt"), "edited");
    assertThat(git.head().map(Revision::dirty)).hasValue(true);
  }

  @Test
  void aDetachedHeadHasNoBranch() throws IOException {
    String commit = repository.commit("one");
    repository.git("checkout", "--detach");

    assertThat(git.head()).hasValue(new Revision(commit, null, false));
  }

  @Test
  void aWarningFromGitIsNotTakenForItsAnswer() throws IOException {
    String commit = repository.commit("one");
    // Since git 2.36, every command warns that this setting is deprecated.
    repository.git("config", "core.fsyncObjectFiles", "true");

    assertThat(git.head()).hasValue(new Revision(commit, "main", false));
    assertThat(git.isAtFirstCommit()).isTrue();
  }

  @Test
  void nothingIsKnownWithoutACommitOrARepository() {
    assertThat(List.of(git, new Git(temp), new Git(temp.resolve("missing"))))
        .allSatisfy(each -> {
          assertThat(each.head()).isEmpty();
          assertThat(each.isAtFirstCommit()).isFalse();
        });
  }

  @Test
  void onlyACommitWithoutParentsIsTheFirst() throws IOException {
    repository.commit("one");
    assertThat(git.isAtFirstCommit()).isTrue();

    repository.commit("two");
    assertThat(git.isAtFirstCommit()).isFalse();
  }

  @Test
  void aShallowCloneIsNotAtItsFirstCommit() throws IOException {
    repository.commit("one");
    repository.commit("two");
    Repository clone = repository.shallowClone(temp.resolve("clone"));

    assertThat(clone.git("rev-list", "--count", "HEAD")).isEqualTo("1");
    assertThat(new Git(clone.path()).isAtFirstCommit()).isFalse();
  }
}
