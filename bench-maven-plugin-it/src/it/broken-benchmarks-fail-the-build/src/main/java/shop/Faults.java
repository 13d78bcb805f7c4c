package shop;

public class Faults {
  public static boolean areOn() {
    return false;
  }

  public static void raise(String place) {
    if (areOn()) {
      throw new IllegalStateException("fault in the " + place);
    }
  }
}
