package dev.wordmill.cluster;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.SecureRandom;
import java.util.concurrent.ExecutionException;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.JobSubmissionFiles;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.functional.FutureIO;

/**
 * Submits a job, even from a host whose name does not resolve. Hadoop's {@code JobSubmitter} gives
 * up there, although it wants the address only for the record, and no setting changes that. So on
 * such a host its private steps are called one by one.
 */
public final class Submission {
  /** What keeps an application master's pages behind YARN's proxy. */
  private static final String PROXY_FILTER =
      "org.apache.hadoop.yarn.server.webproxy.amfilter.AmFilterInitializer";

  private static final int SHUFFLE_KEY_BYTES = 16;

  private Submission() {}

  public static void submit(Job job)
      throws IOException, InterruptedException, ClassNotFoundException {
    if (hostResolves()) {
      job.submit();
    } else {
      submitWithoutAddress(job);
    }
  }

  /** Whether this machine's name has an address. */
  public static boolean hostResolves() {
    try {
      return InetAddress.getLocalHost() != null;
    } catch (UnknownHostException e) {
      return false;
    }
  }

  static void submitWithoutAddress(Job job) throws IOException, InterruptedException {
    try {
      call(job, "setUseNewAPI");
      call(job, "connect");
      FieldUtils.writeField(job, "status", stageAndSubmit(job), true);
      FieldUtils.writeField(job, "state", Job.JobState.RUNNING, true);
    } catch (InvocationTargetException e) {
      FutureIO.raiseInnerCause(new ExecutionException(e.getCause()));
    } catch (ReflectiveOperationException e) {
      throw new IOException(
          "this machine's name does not resolve, and this Hadoop needs that; add it to /etc/hosts",
          e);
    }
  }

  private static JobStatus stageAndSubmit(Job job)
      throws IOException, InterruptedException, ReflectiveOperationException {
    FileSystem fs = job.getCluster().getFileSystem();
    ClientProtocol client = (ClientProtocol) call(job.getCluster(), "getClient");
    Object submitter = call(job, "getJobSubmitter", fs, client);
    call(submitter, "checkSpecs", job);
    Configuration conf = job.getConfiguration();
    call(submitter, "addMRFrameworkToDistributedCache", conf);
    JobID id = client.getNewJobID();
    job.setJobID(id);
    Path folder = new Path(JobSubmissionFiles.getStagingDir(job.getCluster(), conf), id.toString());
    try {
      JobProperty.JOB_FOLDER.set(conf, folder);
      secure(job, folder);
      call(submitter, "populateTokenCache", conf, job.getCredentials());
      call(submitter, "copyAndConfigureFiles", job, folder);
      JobProperty.MAPS.set(conf, call(submitter, "writeSplits", job, folder));
      TokenCache.cleanUpTokenReferral(conf);
      call(submitter, "writeConf", conf, JobSubmissionFiles.getJobConfPath(folder));
      return client.submitJob(id, folder.toString(), job.getCredentials());
    } catch (Exception e) {
      fs.delete(folder, true);
      throw e;
    }
  }

  private static void secure(Job job, Path folder) throws IOException {
    Configuration conf = job.getConfiguration();
    job.setUser(UserGroupInformation.getCurrentUser().getShortUserName());
    JobProperty.HTTP_FILTERS.set(conf, PROXY_FILTER);
    TokenCache.obtainTokensForNamenodes(job.getCredentials(), new Path[] {folder}, conf);
    byte[] key = new byte[SHUFFLE_KEY_BYTES];
    new SecureRandom().nextBytes(key);
    TokenCache.setShuffleSecretKey(key, job.getCredentials());
    if (JobProperty.ENCRYPT_MAP_OUTPUT.isOn(conf, false)) {
      JobProperty.MASTER_ATTEMPTS.set(conf, 1); // A second master would not have the spills' key.
    }
  }

  private static Object call(Object target, String method, Object... arguments)
      throws ReflectiveOperationException {
    return MethodUtils.invokeMethod(target, true, method, arguments);
  }
}
