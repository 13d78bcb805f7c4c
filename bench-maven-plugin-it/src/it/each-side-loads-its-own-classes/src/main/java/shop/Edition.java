package shop;

public class Edition {
  public static String name() {
    return "first";
  }
}
