/**
 * The client's side of a job: it sets the job up, follows it, measures it and publishes its counts.
 */
package dev.wordmill.job.internal.client;
