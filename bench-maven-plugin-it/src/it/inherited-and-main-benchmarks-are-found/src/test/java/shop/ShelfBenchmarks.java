package shop;

import java.util.List;

public class ShelfBenchmarks extends StockBenchmarks {
  @Override
  List<String> titles() {
    return List.of("Emma");
  }
}
