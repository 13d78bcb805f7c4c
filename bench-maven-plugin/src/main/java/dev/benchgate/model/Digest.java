package dev.benchgate.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A SHA-256 hash, in hexadecimal. */
public final class Digest {
  private final MessageDigest sha;

  public Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  public static String of(Path file) throws IOException {
    Digest digest = new Digest();
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest.sha)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    return digest.hex();
  }

  /** Adds a text with its length, so that two lists of texts never run together. */
  public Digest add(String text) {
    return add((text.length() + ":" + text).getBytes(UTF_8));
  }

  public Digest add(byte[] bytes) {
    sha.update(bytes);
    return this;
  }

  public String hex() {
    return HexFormat.of().formatHex(sha.digest());
  }

  /** Enough of a hash to name a file. */
  public static String shortened(String hex) {
    return hex.substring(0, 16);
  }
}
