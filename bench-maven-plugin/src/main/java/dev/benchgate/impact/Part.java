package dev.benchgate.impact;

/**
 * A method or a static field of a type, or its layout: supertypes, annotations and other fields.
 */
record Part(String type, String name, String descriptor) {
  static Part layoutOf(String type) {
    return new Part(type, "", "");
  }

  boolean isLayout() {
    return name.isEmpty();
  }

  boolean is(String otherName, String otherDescriptor) {
    return name.equals(otherName) && descriptor.equals(otherDescriptor);
  }

  Part in(String otherType) {
    return new Part(otherType, name, descriptor);
  }

  /** As in {@code Pricing.total}. A lambda goes by the method that it is written in. */
  String label() {
    String simple = type.substring(type.lastIndexOf('/') + 1);
    return isLayout() ? simple : simple + '.' + name.replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1");
  }
}
