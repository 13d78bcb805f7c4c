package shop;

public class Ledger {
  private static final int FULL_PAGE_MILLIS = 1;
  private int sales;

  public void book() throws InterruptedException {
    Thread.sleep(++sales < 20 ? 1 : FULL_PAGE_MILLIS);
  }
}
