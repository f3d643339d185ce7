#pragma once

#include <QString>

namespace benchscope {

/// How far a model's figure can be trusted.
enum class Basis {
    /// The server's own algorithm, checked against real servers.
    Exact,
    /// Constants were chosen to give this figure, so it is no evidence for the model.
    Fitted,
    /// Follows from the model.
    Predicted,
};

/// "exact", "fitted" or "predicted", as JSON and CSV spell it.
[[nodiscard]] QString basisKey(Basis basis);
/// "Rows per partition (exact)".
[[nodiscard]] QString withBasis(const QString& label, Basis basis);

} // namespace benchscope
