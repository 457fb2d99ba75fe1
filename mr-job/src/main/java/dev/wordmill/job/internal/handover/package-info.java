/**
 * What passes between the client and the tasks: settings and files one way, and notes the other.
 */
package dev.wordmill.job.internal.handover;
