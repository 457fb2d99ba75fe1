package dev.wordmill.minicluster;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import javassist.CannotCompileException;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.NotFoundException;

/**
 * Keeps a JVM on loopback. The shuffle handlers and the application master bind every address, and
 * no setting moves them, so this changes the one JDK method through which all sockets are bound. It
 * also gives a uid with no passwd entry its number as a name, without which no daemon starts.
 */
public final class LoopbackAgent {
  private static final String LOOPBACK = "java.net.InetAddress.getLoopbackAddress()";

  private LoopbackAgent() {}

  /** A failure here ends the JVM, which is better than an open cluster. */
  public static void premain(String options, Instrumentation jvm)
      throws ReflectiveOperationException,
          NotFoundException,
          CannotCompileException,
          IOException,
          UnmodifiableClassException {
    ClassPool classes = ClassPool.getDefault();
    CtClass net = classes.get("sun.nio.ch.Net");
    net.getMethod(
            "bind", "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V")
        .insertBefore("if (!$3.isLoopbackAddress()) $3 = " + LOOPBACK + ";");
    CtClass address = classes.get(InetAddress.class.getName());
    address
        .getDeclaredMethod("getLocalHost")
        .insertBefore("if (" + LOOPBACK + " != null) return " + LOOPBACK + ";");
    jvm.redefineClasses(
        new ClassDefinition(Class.forName(net.getName()), net.toBytecode()),
        new ClassDefinition(InetAddress.class, address.toBytecode()));
    if (new UnixSystem().getUsername() == null) {
      String uid = Files.getOwner(Path.of("/proc/self")).getName();
      CtClass user = classes.get(UnixSystem.class.getName());
      user.getDeclaredMethod("getUsername").setBody("return \"" + uid + "\";");
      jvm.redefineClasses(new ClassDefinition(UnixSystem.class, user.toBytecode()));
    }
  }
}
