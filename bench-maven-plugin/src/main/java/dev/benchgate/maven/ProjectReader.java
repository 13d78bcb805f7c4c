package dev.benchgate.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.benchgate.model.BenchException;
import dev.benchgate.model.ClassPath;
import dev.benchgate.workflow.NothingToRun;
import dev.benchgate.workflow.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** Turns Maven's view of a module into a {@link Project}. */
final class ProjectReader {
  private static final String JMH_GROUP = "org.openjdk.jmh";
  private static final String OLDEST_JMH = "1.21";

  private final MavenSession session;
  private final MavenProject project;
  private final List<Artifact> dependencies;
  private final Artifact jmh;

  /** Throws {@link NothingToRun} for a module that cannot hold benchmarks. */
  ProjectReader(MavenSession session, MavenProject project) {
    this.session = session;
    this.project = project;
    if (!Reactor.hasCode(project)) {
      throw new NothingToRun(
          NothingToRun.Why.NO_BENCHMARKS,
          "It has no code. Add the plugin to the modules that have benchmarks.");
    }
    dependencies =
        project.getArtifacts().stream()
            .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
            .toList();
    jmh =
        dependencies.stream()
            .filter(each ->
                each.getGroupId().equals(JMH_GROUP) && each.getArtifactId().equals("jmh-core"))
            .findFirst()
            .orElseThrow(() ->
                new NothingToRun(
                    NothingToRun.Why.NO_BENCHMARKS,
                    "No benchmarks were found, because JMH is not a dependency. Add"
                        + " org.openjdk.jmh:jmh-core, in test scope."));
    if (new ComparableVersion(jmh.getBaseVersion()).compareTo(new ComparableVersion(OLDEST_JMH))
        < 0) {
      throw new BenchException(
          "jmh-core %s is too old: use %s or later.".formatted(jmh.getBaseVersion(), OLDEST_JMH));
    }
  }

  /** Without this, the gate would pass on stale test classes, or on none. */
  void refuseUncompiledBenchmarks() throws IOException {
    for (String root : project.getTestCompileSourceRoots()) {
      Path folder = Path.of(root);
      for (String name :
          Files.isDirectory(folder) ? ClassPath.filesIn(folder) : List.<String>of()) {
        if (Files.readString(folder.resolve(name), ISO_8859_1).contains(JMH_GROUP)) {
          throw new BenchException(
              "maven.test.skip keeps the benchmarks in "
                  + folder
                  + " from being compiled. Use -DskipTests to skip only the tests, or"
                  + " -Dbench.skip to skip the benchmarks too.");
        }
      }
    }
  }

  Project read(RepositorySystem repositories, ToolchainManager toolchains) throws IOException {
    List<ClassPath.Entry> entries = new ArrayList<>();
    add(entries, ClassPath.Role.TEST_CLASSES, Path.of(project.getBuild().getTestOutputDirectory()));
    add(entries, ClassPath.Role.MAIN_CLASSES, Path.of(project.getBuild().getOutputDirectory()));
    for (Artifact dependency : dependencies) {
      ClassPath.Role role = dependency.equals(jmh) ? ClassPath.Role.JMH : ClassPath.Role.DEPENDENCY;
      add(entries, role, new Siblings(session.getProjects()).placeOf(dependency));
    }
    Toolchain toolchain = toolchains.getToolchainFromBuildContext("jdk", session);
    String java = toolchain == null ? null : toolchain.findTool("java");
    return new Project(
        Reactor.nameOf(project),
        project.getBasedir().toPath(),
        Path.of(project.getBuild().getDirectory()),
        new ClassPath(List.copyOf(entries)),
        () -> generator(repositories),
        Path.of(java == null ? System.getProperty("java.home") : java));
  }

  /** An empty folder is left out, because CI caches would drop it from a stored baseline. */
  private static void add(List<ClassPath.Entry> entries, ClassPath.Role role, Path path)
      throws IOException {
    if (Files.isDirectory(path) ? !ClassPath.filesIn(path).isEmpty() : Files.exists(path)) {
      entries.add(ClassPath.Entry.read(role, path));
    }
  }

  private Path generator(RepositorySystem repositories) {
    String coordinates = JMH_GROUP + ":jmh-generator-reflection:" + jmh.getBaseVersion();
    ArtifactRequest request =
        new ArtifactRequest(
            new DefaultArtifact(coordinates), project.getRemoteProjectRepositories(), null);
    try {
      return repositories
          .resolveArtifact(session.getRepositorySession(), request)
          .getArtifact()
          .getPath();
    } catch (ArtifactResolutionException e) {
      throw new BenchException(
          "JMH's generator is missing. Run once online, or add "
              + coordinates
              + " to your repository.",
          e);
    }
  }
}
