package org.cellcolony.sweep.internal.running;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Code;
import org.cellcolony.ai.Guard;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.ai.internal.batch.Batch;
import org.cellcolony.ai.internal.contest.Entrant;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.cellcolony.ai.internal.contest.Referee;
import org.cellcolony.ai.internal.contest.TournamentMap;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.sweep.internal.Cluster;
import org.cellcolony.sweep.internal.Job;

/** A sweep or a tournament on the way from a driver to its executors, which run the same release. The first byte says which. */
public final class PackedBatch {
    private static final byte SWEEP = 'S';
    private static final byte TOURNAMENT = 'T';

    /** A budget of 0 is no guard. */
    record Limits(long budget, long timeLimitMillis) {
        static Limits of(CodeLimits limits) {
            return new Limits(limits.budget().orElse(0), limits.timeLimit().toMillis());
        }

        CodeLimits unpack() {
            return new CodeLimits(
                    budget == 0 ? OptionalLong.empty() : OptionalLong.of(budget), Duration.ofMillis(timeLimitMillis));
        }

        PolicyLoader loader() {
            PolicyLoader plain = PolicyLoader.allowingCode().withTimeLimit(unpack().timeLimit());
            return budget == 0 ? plain : plain.withGuard(Guard.ofBudget(budget));
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Player(
            String label,
            String name,
            Map<String, Double> parameters,
            byte[] data,
            List<String> problems,
            Limits limits) {
        static Player of(Entrant entrant) {
            if (!entrant.canTravel()) {
                throw Cluster.cannotSend("policy " + Words.quote(entrant.label()));
            }
            PolicySpec spec = entrant.spec();
            return new Player(
                    entrant.label(),
                    spec.name(),
                    spec.parameters(),
                    spec.data(),
                    entrant.problems(),
                    Limits.of(entrant.ownLimits()));
        }

        Entrant unpack() {
            PolicySpec spec = PolicySpec.of(name).withData(data);
            for (Map.Entry<String, Double> parameter : parameters.entrySet()) {
                spec = spec.with(parameter.getKey(), parameter.getValue());
            }
            return new Entrant(label, spec, null, problems, limits.unpack());
        }
    }

    record Place(String name, String scenario, Map<String, byte[]> files, Map<String, Player> neutrals) {
        static Place of(TournamentMap map) {
            Scenario scenario = map.scenario();
            for (String object : scenario.handedIn().keySet()) {
                throw Cluster.cannotSend(object);
            }
            Map<String, byte[]> files = new TreeMap<>();
            scenario.files().forEach(file -> files.put(file, scenario.readFile(file)));
            Map<String, Player> neutrals = new TreeMap<>();
            map.neutrals().forEach((colony, neutral) -> neutrals.put(colony, Player.of(neutral)));
            return new Place(map.name(), scenario.toJson(), files, neutrals);
        }

        TournamentMap unpack(PolicyLoader loader) {
            Scenario whole = Scenario.parse(scenario);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                whole = whole.withFile(file.getKey(), file.getValue());
            }
            Map<String, Entrant> players = new TreeMap<>();
            neutrals.forEach((colony, neutral) -> players.put(colony, neutral.unpack()));
            return new TournamentMap(name, whole.withCode(Code.trusted(loader)), players);
        }
    }

    record Schedule(List<Place> maps, List<Player> entrants, int gamesPerPair, long seed, Limits limits) {
        GameSchedule unpack() {

            return new GameSchedule(
                    maps.stream().map(map -> map.unpack(limits.loader())).toList(),
                    entrants.stream().map(Player::unpack).toList(),
                    gamesPerPair,
                    seed,
                    limits.unpack());
        }
    }

    private PackedBatch() {}

    public static byte[] of(Job job) {
        return tagged(SWEEP, job.toBytes());
    }

    /** Refuses a tournament that holds an object, which cannot travel. */
    public static byte[] of(GameSchedule games) {
        return tagged(
                TOURNAMENT,
                Job.JSON.writeValueAsBytes(new Schedule(
                        games.maps.stream().map(Place::of).toList(),
                        games.entrants.stream().map(Player::of).toList(),
                        games.gamesPerPair,
                        games.seed,
                        Limits.of(games.limits))));
    }

    private static byte[] tagged(byte tag, byte[] body) {
        return ByteBuffer.allocate(1 + body.length).put(tag).put(body).array();
    }

    /** Compiles the batch's code. The driver has made sure that it may run. */
    public static Batch<?> open(byte[] packed) {
        byte[] body = Arrays.copyOfRange(packed, 1, packed.length);
        return packed[0] == SWEEP
                ? new Runner(Job.fromBytes(body))
                : new Referee(Job.JSON.readValue(body, Schedule.class).unpack(), true);
    }
}
