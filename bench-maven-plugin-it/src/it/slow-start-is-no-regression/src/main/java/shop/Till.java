package shop;

public class Till {
  private int payments;

  public void pay() throws InterruptedException {
    payments++;
    Thread.sleep(2);
  }
}
