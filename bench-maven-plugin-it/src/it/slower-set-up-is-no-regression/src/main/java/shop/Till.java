package shop;

public class Till {
  public static void open() throws InterruptedException {
    Thread.sleep(1);
  }
}
