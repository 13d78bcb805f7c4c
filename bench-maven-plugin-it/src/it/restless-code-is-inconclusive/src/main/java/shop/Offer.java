package shop;

import java.util.function.LongUnaryOperator;

public class Offer implements LongUnaryOperator {
  @Override
  public long applyAsLong(long price) {
    for (int i = 0; i < 300_000; i++) {
      price = price * 31 + (price >>> 7);
    }
    return price;
  }
}
