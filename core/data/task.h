#pragma once

#include <QString>

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

namespace benchscope {

struct Progress {
    QString activity;
    /// From 0 to 1.
    std::optional<double> fraction;
    std::optional<std::chrono::seconds> timeLeft;
    /// It may take minutes, though nobody knows how many.
    bool isLong = false;
};

/// How long work is watched and stopped. `onProgress` is called on the thread that began the work.
struct Task {
    std::stop_token stop;
    std::function<void(const Progress&)> onProgress;

    void report(const Progress& progress) const {
        if (onProgress) {
            onProgress(progress);
        }
    }
};

} // namespace benchscope
