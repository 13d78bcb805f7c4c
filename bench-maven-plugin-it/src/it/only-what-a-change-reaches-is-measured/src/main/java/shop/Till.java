package shop;

public class Till {
  public static void pay() throws InterruptedException {
    Thread.sleep(3);
  }

  public static void refund() throws InterruptedException {
    Thread.sleep(2);
  }
}
