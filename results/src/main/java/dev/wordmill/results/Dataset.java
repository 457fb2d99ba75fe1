package dev.wordmill.results;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * An input of a run.
 *
 * @param manifest the generator's manifest, or an empty object for a user's own data
 */
public record Dataset(String name, long bytes, String sha256, JsonNode manifest) {}
