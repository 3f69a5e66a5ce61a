package dev.paramine.local.live;

import dev.paramine.core.store.packs.PackException;
import dev.paramine.job.JudgeException;
import org.apache.flink.runtime.state.BackendBuildingException;
import org.apache.flink.util.ExceptionUtils;
import org.apache.kafka.common.KafkaException;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;

/** Whether a failure of the job is the fault of its saved state. */
final class Blame {
  private Blame() {}

  static boolean showsDamage(Throwable failure) {
    return has(failure, BackendBuildingException.class)
        || has(failure, PackException.class)
        || ExceptionUtils.findThrowable(failure, RocksDBException.class)
            .map(RocksDBException::getStatus)
            .filter(status -> status.getCode() == Status.Code.Corruption)
            .isPresent();
  }

  /** Damaged state can fail in any way, so it is suspect unless the failure names another cause. */
  static boolean mayBeDamage(Throwable failure) {
    return !has(failure, KafkaException.class) && !has(failure, JudgeException.class);
  }

  static boolean has(Throwable failure, Class<? extends Throwable> kind) {
    return ExceptionUtils.findThrowable(failure, kind).isPresent();
  }
}
