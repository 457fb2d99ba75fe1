/**
 * CSV and TSV, in three layers.
 *
 * <ol>
 *   <li>Parsing, which guesses nothing: {@code TableRows} steps through the rows in a {@code
 *       TextWindow}, and {@code Cells} divides each of them.
 *   <li>Opening: a {@code Table} has what the first rows show, such as the header and the
 *       separator.
 *   <li>Checking: {@code RowFilter} asks {@code QuotingGuess}, {@code LaterHeaders} and {@code
 *       RowWidths} about each row. Every check has a quick test for ordinary rows. For any other
 *       row it looks ahead, and refuses a table that could be counted in two ways.
 * </ol>
 */
package dev.wordmill.input.internal.format.table;
