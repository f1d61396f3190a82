/** The built-in policies and scenarios, training, tournaments and tuning. */
@SuppressWarnings("module") // The module that shares our internal package is built later.
open module org.cellcolony.ai {
    requires transitive org.cellcolony;
    requires static org.jspecify;
    requires static com.microsoft.onnxruntime;
    requires hipparchus.core;
    requires hipparchus.optim;
    requires hipparchus.stat;
    requires java.compiler;
    requires org.objectweb.asm.tree;
    requires tools.jackson.databind;

    exports org.cellcolony.ai;
    exports org.cellcolony.ai.check;
    exports org.cellcolony.ai.contest;
    exports org.cellcolony.ai.learn;
    exports org.cellcolony.ai.observe;
    exports org.cellcolony.ai.onnx;
    exports org.cellcolony.ai.internal to
            org.cellcolony.sweep;
    exports org.cellcolony.ai.internal.batch to
            org.cellcolony.sweep;
    exports org.cellcolony.ai.internal.contest to
            org.cellcolony.sweep,
            org.cellcolony.cli;

    uses org.cellcolony.ai.internal.contest.GameStore;

    // The class path goes by the same list in META-INF/services.
    provides org.cellcolony.policy.PolicyProvider with
            org.cellcolony.ai.onnx.OnnxProvider,
            org.cellcolony.ai.internal.scripted.Classic.Provider,
            org.cellcolony.ai.internal.scripted.Idle.Provider,
            org.cellcolony.ai.internal.scripted.RandomPolicy.Provider,
            org.cellcolony.ai.internal.scripted.Forager.Provider,
            org.cellcolony.ai.internal.scripted.Raider.Provider,
            org.cellcolony.ai.internal.scripted.Guardian.Provider,
            org.cellcolony.ai.internal.scripted.Conqueror.Provider,
            org.cellcolony.ai.internal.scripted.Chemotaxis.Provider,
            org.cellcolony.ai.internal.scripted.TrailFollower.Provider,
            org.cellcolony.ai.internal.trained.BuiltInNetwork.Champion,
            org.cellcolony.ai.internal.trained.BuiltInNetwork.Generalist,
            org.cellcolony.ai.internal.trained.NetworkProvider;
}
