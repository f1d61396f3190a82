package org.cellcolony.ai.internal.contest;

import org.cellcolony.ai.internal.batch.RunResult;
import tools.jackson.databind.json.JsonMapper;

/**
 * What one game gave. Its components are the keys of a tournament's journal, in format 1.
 *
 * @param score of the first side: 1, 0.5 or 0
 * @param hash empty for a game that was forfeited
 */
public record GameRow(long run, int rules, double score, String hash, Side first, Side second) implements RunResult {
    private static final JsonMapper JSON = new JsonMapper();

    /**
     * How one entry fared.
     *
     * @param forfeit why it forfeited, in words that follow its label; or empty
     * @param log the end of what it printed, if that is kept
     */
    public record Side(String forfeit, String log) {}

    public static GameRow fromBytes(byte[] json) {
        return JSON.readValue(json, GameRow.class);
    }

    public GameRow withoutLogs() {
        return new GameRow(run, rules, score, hash, new Side(first.forfeit, ""), new Side(second.forfeit, ""));
    }

    @Override
    public boolean stands() {
        return true;
    }

    @Override
    public byte[] toBytes() {
        return JSON.writeValueAsBytes(this);
    }
}
