taleloom: 1
name: Untitled world
