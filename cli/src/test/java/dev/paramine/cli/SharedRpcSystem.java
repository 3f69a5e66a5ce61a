package dev.paramine.cli;

import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.rpc.AddressResolution;
import org.apache.flink.runtime.rpc.RpcSystem;
import org.apache.flink.runtime.rpc.RpcSystemLoader;
import org.apache.flink.runtime.rpc.pekko.PekkoRpcSystemLoader;

/**
 * Has the Flink clusters of a test JVM share the classes of Flink's remote calls, which each would
 * take seconds to unpack, load and compile anew. Each still has an actor system of its own. The
 * programs that tests start lack {@link #PROPERTY}, and load as users' programs do.
 */
public final class SharedRpcSystem implements RpcSystemLoader {
  private static final String PROPERTY = "paramine.test.sharedRpc";

  /** Flink's own loader has 0, and the lowest wins. */
  @Override
  public int getLoadPriority() {
    return Boolean.getBoolean(PROPERTY) ? -1 : 1;
  }

  @Override
  public RpcSystem loadRpcSystem(Configuration settings) {
    return new Borrowed();
  }

  /** Closing it does nothing. */
  private static final class Borrowed implements RpcSystem {
    private static final RpcSystem REAL =
        new PekkoRpcSystemLoader().loadRpcSystem(new Configuration());

    static {
      Runtime.getRuntime().addShutdownHook(new Thread(REAL::close));
    }

    @Override
    public RpcServiceBuilder localServiceBuilder(Configuration settings) {
      return REAL.localServiceBuilder(settings);
    }

    @Override
    public RpcServiceBuilder remoteServiceBuilder(
        Configuration settings, String address, String ports) {
      return REAL.remoteServiceBuilder(settings, address, ports);
    }

    @Override
    public String getRpcUrl(
        String host,
        int port,
        String endpoint,
        AddressResolution resolution,
        Configuration settings)
        throws UnknownHostException {
      return REAL.getRpcUrl(host, port, endpoint, resolution, settings);
    }

    @Override
    public InetSocketAddress getInetSocketAddressFromRpcUrl(String url) throws Exception {
      return REAL.getInetSocketAddressFromRpcUrl(url);
    }

    @Override
    public long getMaximumMessageSizeInBytes(Configuration settings) {
      return REAL.getMaximumMessageSizeInBytes(settings);
    }
  }
}
