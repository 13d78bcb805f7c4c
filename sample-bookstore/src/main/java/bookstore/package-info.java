/** Prices a bookshop's carts and imports its suppliers' price lists, all in one currency. */
@NullMarked
package bookstore;

import org.jspecify.annotations.NullMarked;
