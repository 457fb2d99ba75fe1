/** The one MapReduce job: its settings, mappers, reducer and formats. */
package dev.wordmill.job;
