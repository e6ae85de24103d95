n=int(input())
byul=2*n-1
bin_kan=0
while byul>0:
	print(' '*bin_kan+'*'*byul)
	byul-=2   # 별은 두 개씩 줄어든다
	bin_kan+=1
