package dev.benchgate.impact;

import java.util.List;
import java.util.Optional;

/** What a class loader would find on one side's class path. Types go by their internal names. */
record Contents(List<Archive> archives) {
  /** The jar or folder that a type would be loaded from. */
  Optional<Archive> home(String type) {
    return archives.stream().filter(each -> each.holds(type + Archive.CLASS)).findFirst();
  }

  Optional<ClassCode> code(String type) {
    return home(type).flatMap(archive -> archive.code(type + Archive.CLASS));
  }

  /** One for each file of that name, because a service loader reads them all. */
  List<String> hashes(String name) {
    return archives.stream()
        .filter(archive -> archive.names().contains(name))
        .map(archive -> archive.hash(name))
        .toList();
  }
}
