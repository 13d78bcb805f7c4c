package shop;

public class Till {
  public static void scan(int items) throws InterruptedException {
    Thread.sleep(items * 3L);
  }
}
