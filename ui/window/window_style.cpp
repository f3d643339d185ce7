#include "ui/window/window_style.h"

#include "ui/render/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>
#include <QPointer>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTableView>

namespace benchscope {
namespace {

/// Lies over the widget that has the focus.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* focused) : QWidget(focused) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(focused->rect());
        focused->installEventFilter(this);
        show();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const double radius = parentWidget()->property("isChip").toBool() ? height() / 2.0 - 1 : 4;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().link(), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius, radius);
    }
};

void drawButton(const QStyleOption& option, QPainter& painter, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isChip = widget != nullptr && widget->property("isChip").toBool();
    const bool isOff = !option.state.testFlag(QStyle::State_On) && isChip;
    const bool isUnderMouse =
        option.state.testFlag(QStyle::State_MouseOver) && option.state.testFlag(QStyle::State_Enabled);
    const bool isPressed =
        option.state.testFlag(QStyle::State_Sunken) || (option.state.testFlag(QStyle::State_On) && !isChip);
    const bool isDefault = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);

    const QColor accent = option.palette.highlight().color();
    const QRectF box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = isChip ? box.height() / 2 : 4;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isDefault || isUnderMouse ? accent : withAlpha(option.palette.text().color(), 0.28F));
    painter.setBrush(isOff ? option.palette.window() : option.palette.base());
    painter.drawRoundedRect(box, radius, radius);
    if (isPressed || isUnderMouse) {
        painter.setBrush(withAlpha(accent, isPressed ? 0.25F : 0.08F));
        painter.drawRoundedRect(box, radius, radius);
    }
}

/// Fusion outlines it with a darker shade of the window's colour, which cannot be seen on a dark one.
void outlineCheck(const QStyleOption& option, QPainter& painter, bool isRound) {
    painter.setPen(option.palette.placeholderText().color());
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, isRound);
    if (isRound) {
        painter.drawEllipse(option.rect.adjusted(1, 1, -1, -1));
    } else {
        painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
}

class WindowStyle : public QProxyStyle {
public:
    WindowStyle() : QProxyStyle("Fusion") {
        qApp->installEventFilter(this);
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
            delete m_ring;
            if (focused != nullptr && m_usesKeys) {
                m_ring = new FocusRing(focused);
            }
        });
    }

    /// The ring is for those who move the focus with keys.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::KeyPress || event->type() == QEvent::Shortcut) {
            m_usesKeys = true;
        } else if (event->type() == QEvent::MouseButtonPress) {
            m_usesKeys = false;
        }
        return false;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool isRound = element == PE_IndicatorRadioButton;
        const bool isCheck = isRound || element == PE_IndicatorCheckBox;
        painter->save();
        if (element == PE_PanelButtonCommand) {
            drawButton(*option, *painter, widget);
        } else if (element != PE_FrameTabBarBase &&
                   (element != PE_FrameFocusRect || !qobject_cast<const QAbstractButton*>(widget))) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        if (isCheck && option->palette.window().color().lightness() < 128) {
            outlineCheck(*option, *painter, isRound);
        }
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element != CE_TabBarTabShape) {
            QProxyStyle::drawControl(element, option, painter, widget);
        } else if (option->state.testFlag(State_Selected) || option->state.testFlag(State_MouseOver)) {
            const QRect line(option->rect.left() + 6, option->rect.bottom() - 2, option->rect.width() - 12, 3);
            painter->fillRect(
                line, withAlpha(option->palette.link().color(), option->state.testFlag(State_Selected) ? 1 : 0.3F));
        }
    }

    [[nodiscard]] QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                         const QWidget* widget) const override {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            button && type == CT_PushButton) {
            const bool isFlat = button->features.testFlag(QStyleOptionButton::Flat);
            return isFlat ? size + QSize(16, 6) : QSize(std::max(usual.width(), size.width() + 24), usual.height());
        }
        return type == CT_TabBarTab ? usual + QSize(4, 6) : usual;
    }

    [[nodiscard]] int pixelMetric(PixelMetric metric, const QStyleOption* option,
                                  const QWidget* widget) const override {
        // This is also the room on each side of a cell's text.
        if (metric == PM_FocusFrameHMargin && qobject_cast<const QTableView*>(widget)) {
            return 6;
        }
        return metric == PM_TabBarTabShiftVertical ? 0 : QProxyStyle::pixelMetric(metric, option, widget);
    }

private:
    QPointer<FocusRing> m_ring;
    bool m_usesKeys = false;
};

} // namespace

QStyle* makeWindowStyle() {
    return new WindowStyle;
}

} // namespace benchscope
