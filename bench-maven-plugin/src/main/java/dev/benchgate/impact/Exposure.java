package dev.benchgate.impact;

import java.util.List;
import java.util.regex.Pattern;

/** What code may use that its instructions do not name. Each level includes those before it. */
enum Exposure {
  NONE,
  RESOURCES,
  FILES,
  ANYTHING;

  private record Rule(Pattern call, Exposure exposure) {
    Rule(String call, Exposure exposure) {
      this(Pattern.compile(call), exposure);
    }
  }

  /** The first rule that matches {@code owner.method} decides. What none matches is not trusted. */
  private static final List<Rule> RULES =
      List.of(
          new Rule("java/lang/Class(Loader)?\\.get(System)?Resource.*", RESOURCES),
          new Rule(
              "java/lang/Class\\.(get(Simple|Type|Canonical|Package)?Name|getClassLoader|cast|is.*"
                  + "|getComponentType|getEnumConstants|desiredAssertionStatus|toString)",
              NONE),
          new Rule("java/lang/(Class|ClassLoader|Module.*|Package|Process.*)\\..*", ANYTHING),
          new Rule("java/lang/(Runtime|System)\\.(exec|load.*|getLogger)", ANYTHING),
          new Rule("java/util/(ServiceLoader|\\w*ResourceBundle).*|java/io/Object.*", ANYTHING),
          new Rule("java/io/(RandomAccess)?File.*|java/util/zip/ZipFile\\..*", FILES),
          new Rule("java/nio/(file|channels)/.*|java/net/UR[LI]\\..*", FILES),
          new Rule("java/(lang|lang/ref|lang/annotation|math|text|io|nio|nio/charset)/[^/]*", NONE),
          new Rule("java/util/((function|stream|regex|random|zip)/)?[^/]*", NONE),
          new Rule("java/(time|util/concurrent)/.*|java/lang/reflect/Array\\..*", NONE),
          new Rule("java/security/(MessageDigest|SecureRandom)\\..*", NONE),
          new Rule(Roots.JMH + "infra/.*", NONE));

  /** For a call of a method that is not read: the JDK's, JMH's or a missing one. */
  static Exposure ofCall(Part method) {
    String call = method.type() + '.' + method.name();
    return RULES.stream()
        .filter(rule -> rule.call().matcher(call).matches())
        .findFirst()
        .map(Rule::exposure)
        .orElse(ANYTHING);
  }

  boolean includes(Exposure other) {
    return compareTo(other) >= 0;
  }
}
