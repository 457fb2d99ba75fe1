package dev.wordmill.cluster;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * Logs in a user whose uid has no passwd entry, as is common in containers. Hadoop's own login
 * fails for it, even with {@code HADOOP_USER_NAME}, and no file system opens without a login.
 */
public final class NamelessUser {
  /** Whether this process runs as such a user. */
  public static final boolean IS_CURRENT = new UnixSystem().getUsername() == null;

  private NamelessUser() {}

  /** Logs such a user in, unless Hadoop has a login already or needs one from Kerberos. */
  public static synchronized void logIn() {
    if (!IS_CURRENT || UserGroupInformation.isSecurityEnabled()) {
      return;
    }
    try {
      UserGroupInformation.getLoginUser();
    } catch (IOException noName) {
      String name = variable("HADOOP_USER_NAME");
      String proxy = variable("HADOOP_PROXY_USER");
      UserGroupInformation user =
          UserGroupInformation.createRemoteUser(name == null ? uid() : name);
      UserGroupInformation.setLoginUser(
          proxy == null ? user : UserGroupInformation.createProxyUser(proxy, user));
    }
  }

  /** Hadoop takes these from the environment, or else from the system properties. */
  private static @Nullable String variable(String name) {
    String value = System.getenv().getOrDefault(name, System.getProperty(name, ""));
    return value.isEmpty() ? null : value;
  }

  /** {@link UnixSystem#getUid} gives root's for a user with no name. */
  private static String uid() {
    try {
      return Files.getOwner(Path.of("/proc/self")).getName();
    } catch (IOException notLinux) {
      return "nobody";
    }
  }
}
