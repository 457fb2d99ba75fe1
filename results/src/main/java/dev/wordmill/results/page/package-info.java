/** The one kit for all reports: a page of findings, tables and charts, as HTML or Markdown. */
package dev.wordmill.results.page;
