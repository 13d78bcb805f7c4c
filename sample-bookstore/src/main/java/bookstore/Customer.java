package bookstore;

/** The kind of buyer, which decides whether bulk orders are discounted. */
public enum Customer {
  INDIVIDUAL,
  INSTITUTION
}
