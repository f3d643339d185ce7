#pragma once

#include <QWidget>

class QComboBox;

namespace benchscope {

/// Asks what each level of a folder's paths stands for, and spells the answers as a layout.
class LayoutLevels : public QWidget {
    Q_OBJECT
public:
    explicit LayoutLevels(QWidget* parent = nullptr);

    /// `names` has a few of each level's own. Only the first proposal that leaves something open is taken.
    void offer(const QString& proposal, const std::vector<QStringList>& names);
    [[nodiscard]] bool isOffered() const { return !m_levels.empty(); }
    /// As `ImportOptions::layout` takes it.
    [[nodiscard]] QString spelled() const;

signals:
    void edited();

private:
    struct Level {
        /// Its part of the proposal, such as `c{clients}.log`.
        QString pattern;
        /// Null where all paths have the same name.
        QComboBox* meaning = nullptr;
    };

    [[nodiscard]] QComboBox* makeMeaning(const QString& pattern, const QString& examples);

    std::vector<Level> m_levels;
};

} // namespace benchscope
