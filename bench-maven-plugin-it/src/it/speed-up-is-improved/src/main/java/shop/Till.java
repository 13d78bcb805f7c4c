package shop;

public class Till {
  public static void pay() throws InterruptedException {
    Thread.sleep(40);
  }
}
