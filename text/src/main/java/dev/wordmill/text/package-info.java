/** UTF-8 bytes, scripts, sizes, and messages for users. */
package dev.wordmill.text;
