package dev.paramine.cli;

/** What a command exits with. */
final class ExitStatus {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int WRONG_CALL = 2;
  static final int SOME_REJECTED = 3;

  private ExitStatus() {}

  static int done(long rejected) {
    return rejected == 0 ? DONE : SOME_REJECTED;
  }
}
