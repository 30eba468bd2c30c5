//! The one chart of the manual. The first bar is ours.

pub fn bars(title: &str, names: &[&str], values: &[f64]) -> String {
    const ROW: usize = 30;
    let (height, longest) = (50 + ROW * names.len(), values.iter().copied().fold(0.0, f64::max));
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 {height}" width="680" font-family="sans-serif" font-size="14" fill="#222">
<rect width="680" height="{height}" fill="#fff"/>
<text x="12" y="24" font-weight="bold">{title}</text>
"##
    );
    for (index, (name, value)) in names.iter().zip(values).enumerate() {
        let (top, width) = (40 + ROW * index, 510.0 * value / longest);
        let (line, end, colour) =
            (top + 16, 108.0 + width, if index == 0 { "#0072b2" } else { "#aab" });
        svg += &format!(
            r#"<text x="92" y="{line}" text-anchor="end">{name}</text><rect x="100" y="{top}" width="{width:.1}" height="22" fill="{colour}"/><text x="{end:.1}" y="{line}">{value:.1}×</text>
"#
        );
    }
    svg + "</svg>\n"
}
