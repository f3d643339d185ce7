#pragma once

#include "core/data/run.h"

namespace benchscope {

/// A run's detail as a study holds it: CBOR, compressed.
[[nodiscard]] QByteArray encodeDetail(const RunDetail& detail);

/// Nothing if the bytes are damaged.
[[nodiscard]] std::optional<RunDetail> decodeDetail(const QByteArray& bytes);

} // namespace benchscope
