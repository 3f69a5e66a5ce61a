package dev.paramine.job.kafka;

import java.lang.reflect.Method;
import java.security.Provider;
import java.security.Security;
import org.slf4j.LoggerFactory;

/**
 * Kafka's clients add their SASL mechanisms to the JVM, where the first of a name stays. On a
 * cluster, a job would then log in through the classes of one that has ended, and keep them loaded.
 */
public final class SaslProviders {
  private SaslProviders() {}

  /** Puts this job's own in place of those of ended jobs. Call it before making a client. */
  public static synchronized void takeOver() {
    for (Provider provider : Security.getProviders()) {
      String name = provider.getClass().getName();
      // A closed class loader finds nothing.
      if (name.startsWith("org.apache.kafka.")
          && provider.getClass().getResource(provider.getClass().getSimpleName() + ".class")
              == null) {
        try {
          Method initialize = Class.forName(name).getMethod("initialize");
          Security.removeProvider(provider.getName());
          initialize.invoke(null);
        } catch (ReflectiveOperationException e) {
          LoggerFactory.getLogger(SaslProviders.class)
              .warn("An ended job's {} stays in use", name, e);
        }
      }
    }
  }
}
