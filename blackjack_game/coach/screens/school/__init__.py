"""The school on screen: the path, the lessons, the drills and the final test."""
