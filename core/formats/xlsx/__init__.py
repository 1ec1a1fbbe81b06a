"""A maze or a graph in an Excel workbook."""
