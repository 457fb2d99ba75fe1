/** The build step that makes the job jar. Nothing here is released. */
package dev.wordmill.jobjar;
