package shop;

public class Till {
  public static void countTheCash() throws InterruptedException {
    Thread.sleep(30);
  }
}
